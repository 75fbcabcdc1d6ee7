/** Seven sentences with chains of mentions, times and reported speech. */
export const NEWS = `Orla Brennan opened a bakery in Galway in 2019. The bakery closed on Monday after a storm flooded the kitchen.
She said that the ovens were ruined. "I will reopen it in June," Brennan told reporters.
The city council met on Tuesday to discuss the damage. Its members promised to repair the sea wall.
They fear that another storm may reach the city.
`;
