"""Other Truco engines, played side by side with this one. None of their code is here."""
