"""Works out a blocked grid from its lights' numbers and lengths, and their letters if known."""
