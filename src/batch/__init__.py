"""The job: freeze a list, acquire, read in workers and publish. The only place that joins the rest."""
