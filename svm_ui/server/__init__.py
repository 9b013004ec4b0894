"""The routes beside the pages: requests from the browser, static files, and sharing one core."""
