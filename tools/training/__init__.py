"""Train and score the sentence classifier."""
