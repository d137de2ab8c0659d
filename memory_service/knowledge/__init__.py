"""Documents that a tenant's users share."""
