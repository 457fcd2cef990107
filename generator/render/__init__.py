"""From the effective document to Python: `normalise`, then `parse` into `api`, then the templates."""
