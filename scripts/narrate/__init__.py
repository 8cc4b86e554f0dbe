"""Makes the audio and video of a course from its narration. docs/courses.md says how to run it."""
