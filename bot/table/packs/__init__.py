"""A GM's prep: /pack, and the prepared scenes on their panel."""
