"""What a heading does to the statements under it. The layout finds the headings, and the grammar reads their words."""
