"""Playing episodes, and cutting them. Only here may speed cost clarity."""
