"""Whole matches on the real server, between people at separate browsers."""

import pytest
from support.browser import LAPTOP, PHONE, check_access, expect
from support.felt import A_MOVE, LINGERING, MISFITS, NAMES, PLAYABLE

import truco_rules as tr

