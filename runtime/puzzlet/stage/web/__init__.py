"""The platform in a browser, under Pyodide."""
