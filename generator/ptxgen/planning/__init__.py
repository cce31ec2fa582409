"""Works out the text of every file that `catalog gen` owns, a family at a time."""
