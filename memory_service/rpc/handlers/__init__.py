"""The handlers check a request, call the core and shape the reply. Each is named as its call."""
