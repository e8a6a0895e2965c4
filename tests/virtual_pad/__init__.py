"""Virtual gamepads for unmodified GLFW programs. See README.md."""
