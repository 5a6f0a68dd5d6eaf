"""The studies: similar shaders, scenes, motif clusters, representative sets and new applications."""
