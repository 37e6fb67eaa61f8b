"""The values that the lessons' tests expect, computed with NumPy, SciPy and pyrtools.

Each module named after a lesson has `cases`. It follows the model's equations and not Peel's Go, so that
the two can disagree. The tolerances are in the lesson's reference_test.go.
"""
