"""The engines that propose motifs, and the one ranking that they feed."""
