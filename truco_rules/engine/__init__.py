"""The game itself: guards and effects on a Table, wired together by a compiled machine."""
