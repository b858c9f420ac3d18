"""Read and write users' files, and stream them through workers."""
