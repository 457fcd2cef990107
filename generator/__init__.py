"""Turns `spec/` and `overlays/` into `generated/`, and holds them to the published documents."""
