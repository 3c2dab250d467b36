"""The offline pass: with a whole video in hand, splits tracks where in doubt and relinks them."""
