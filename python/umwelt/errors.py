class InputError(ValueError):
    """A scene, an experiment or an intent is at fault. The message says where and why."""
