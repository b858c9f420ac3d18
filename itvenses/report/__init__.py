"""The report for people: its numbers as DataFrames, and the page that shows them."""

from itvenses.report.findings import ALL, Findings, read_findings
from itvenses.report.page import render_page
from itvenses.report.summary import Summary

__all__ = ["ALL", "Findings", "Summary", "read_findings", "render_page"]
