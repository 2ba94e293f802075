"""Characters, played or not: joining, sheets, forms and files."""
