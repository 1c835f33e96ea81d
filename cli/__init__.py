"""Click commands and the terminal table: all the talking, none of the rules."""
