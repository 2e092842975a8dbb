"""Reads co2.csv from `weir ui`, and stores its mean together with the version that it came from.

Set WEIR_URL, such as http://127.0.0.1:7421, and WEIR_TOKEN.
"""
import csv
import io
import json
import os
import statistics
import urllib.parse
import urllib.request


def weir(method, path, body=None, **query):
    url = f"{os.environ['WEIR_URL']}/api/{path}?{urllib.parse.urlencode(query, doseq=True)}"
    headers = {"Authorization": f"Bearer {os.environ['WEIR_TOKEN']}", "Content-Type": "application/octet-stream"}
    return urllib.request.urlopen(urllib.request.Request(url, body, headers, method=method))


with weir("GET", "content", ref="co2.csv") as table:
    used = f"co2.csv@{table.headers['Weir-Version']}"
    mean = statistics.mean(float(row["Mean"]) for row in csv.DictReader(io.TextIOWrapper(table, "utf-8")))

with weir("PUT", "content", json.dumps({"mean": mean}).encode(), name="mean.json", process="mean", input=[used]) as answer:
    print(json.load(answer))
