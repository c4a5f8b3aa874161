"""From what the user wrote to statements and their roles: Markdown, lists, headings, sentences, markers."""
