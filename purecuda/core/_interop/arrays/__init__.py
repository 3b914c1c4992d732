"""The one description of an array. There is a file for each library, and one for the protocols."""
