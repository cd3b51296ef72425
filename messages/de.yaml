locale: de-DE
