"""The routes beside the pages: endpoints from the browser, static files, and sharing one core."""
