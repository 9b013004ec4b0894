"""What the reader accepts. One small server holds the tables of a whole class."""

MAX_BYTES = 20 * 2**20
MAX_COLUMNS = 1_000
MAX_CELLS = 5_000_000
MAX_CLASSES = 20
# No table within MAX_CELLS needs more, and counting lines is far quicker than splitting them.
MAX_LINES = MAX_CELLS // 2 + 1_000

# Rows worked on at a time. There may be millions, and a hash table takes 100 bytes for each.
BATCH = 100_000

# Guesses about layout look at this many rows from the top.
SAMPLE_ROWS = 200
