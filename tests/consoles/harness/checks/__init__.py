"""One module for each family of machines, or each question asked of a build."""
