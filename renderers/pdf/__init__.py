"""Print, in three stages: `content` says what, `layout` says where, and `output` draws it."""
