"""Work for a pool. It imports nothing heavy, as each spawned worker has to import it."""

import os
import time

CRASHES, HANGS = 13, 40


def work(number):
    if number == CRASHES:
        os._exit(1)
    if number == HANGS:
        time.sleep(600)
    return number
