"""The interface of the exercises, and of the worked example's question."""
