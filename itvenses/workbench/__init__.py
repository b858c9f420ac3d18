"""Tools for those who write and measure rules."""
