"""The stored motifs: listing, showing, naming and drawing them."""
