//! What the calculators ask of a server.
