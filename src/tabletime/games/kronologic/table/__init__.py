"""Play at the table: whose turn it is, who has heard what, and who has won. No solver runs here."""
