"""Where cases come from: the generator, the campaign, the calendar and files."""
