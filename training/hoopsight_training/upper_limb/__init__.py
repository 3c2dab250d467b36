"""The improved EfficientDet, with a head for the eight points of the upper body."""
