"""The review of a document, as text for a terminal and as a page to sign off."""
