def grade_trace(role: str, value: object) -> object:
    """Goes into a copy of a student's program, and prints which stack or disk a call is given."""
    print("\n@grade", role, id(value))
    return value
