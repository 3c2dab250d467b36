"""The body: releases, joint angles and shot form. `study.study` runs all of it on a stretch."""
