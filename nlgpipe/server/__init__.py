"""The HTTP service and its workbench. Its routes are public; these modules are not."""
