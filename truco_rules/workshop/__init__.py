"""A draft of rules, changed by controls or as text, and what it does. It knows no HTTP."""
