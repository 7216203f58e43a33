(show (loading))
