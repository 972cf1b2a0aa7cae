"""The optional language model. Only `ai_task` here needs Home Assistant."""
