"""Steppers and pictures of any world."""
