"""What a solving process runs in tests. It imports little, so that the process starts quickly."""

import json
import os
import resource
import time
from pathlib import Path


def endless(_rules, _players, _limits, progress):
    own = [os.getpid(), os.nice(0), resource.getrlimit(resource.RLIMIT_DATA)[0]]
    Path("process.json").write_text(json.dumps(own))
    progress(0.25)
    time.sleep(600)
