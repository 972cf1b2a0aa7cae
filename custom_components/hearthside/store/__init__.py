"""Reading and writing what must outlast a restart."""
